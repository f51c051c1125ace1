from sparrow.patterns.memo import Budget, Memo, SharedMemo


def test_a_memo_computes_once_and_stays_within_its_bound():
    asked = []
    memo = Memo(lambda n: asked.append(n) or n * n, 3)
    assert [memo[n] for n in (1, 2, 1, 3, 4, 1)] == [1, 4, 1, 9, 16, 1]
    assert asked == [1, 2, 3, 4, 1] and len(memo) == 2


def test_memos_on_one_budget_stay_within_it_together():
    budget = Budget(10)
    memos = [SharedMemo(str, budget) for _ in range(4)]
    for n in range(100):
        assert memos[n % 4][n] == str(n)
        assert sum(map(len, memos)) == n % 10 + 1
