"""A compiled imitation of Monster deals against three steady bots, for the fit to learn from.

It plays thousands of deals a second, which the fit needs and the engine cannot give. Nothing is
measured on it: `bench.strength` plays the fitted expert on the real engine. Without Numba it runs
as plain Python, far more slowly, which is how the tests replay its deals on the engine.
"""

from inspect import getmembers, isfunction

import numpy as np

from sparrow.bots.expert.monster import features as source
from sparrow.bots.expert.monster.endings import Ending
from sparrow.bots.expert.monster.features import TableFacts, features_of, is_common, key_of

try:
    from numba import __version__, njit
    from numba.extending import register_jitable
except ImportError:
    COMPILER = "uncompiled"

    def njit(function=None, **_):
        return function or njit
else:
    COMPILER = f"numba {__version__}"
    for _, function in getmembers(source, isfunction):
        if function.__module__ == source.__name__:
            register_jitable(function)

KINDS, ENDINGS = 14, len(Ending)
# After the chance of each ending: the Tai of the player's wins and of the others', times chance.
MY_TAI, THEIR_TAI, OUTPUTS = ENDINGS, ENDINGS + 1, ENDINGS + 2
RON, TSUMO, DEALER_NOW, OTHER_NOW, DEALER_LATER, OTHER_LATER = (int(each) for each in range(6))
DEALER_RON, DEALER_TSUMO, OTHER_TSUMO, OTHER_RON, DRAWN = (int(each) for each in range(6, 11))
DISCARD, RIICHI, PON, WIN = range(4)  # the kinds of move
TRUST = 0.3  # in what happened, beside the next decision's own forecast


@njit(fastmath=True)
def layer(values, weights):
    out = weights[-1].copy()
    for at in range(len(values)):
        if values[at] != 0:
            value = np.float32(values[at])
            for unit in range(len(out)):
                out[unit] += value * weights[at, unit]
    return out


@njit(fastmath=True)
def forecast(row, base, network):
    hidden = np.maximum(layer(row, network[0]), np.float32(0))
    out = layer(np.maximum(layer(hidden, network[1]), np.float32(0)), network[2])
    chances = np.exp(out[:ENDINGS] - out[:ENDINGS].max())
    out[:ENDINGS] = chances / chances.sum()
    out[MY_TAI] = (base + out[MY_TAI]) * (out[RON] + out[TSUMO])
    out[THEIR_TAI] *= 1 - out[RON] - out[TSUMO] - out[DRAWN]
    return out


@njit
def points(out, dealer):
    """By the preset's payments. Tsumo's own Tai is not in MY_TAI."""
    mine = out[MY_TAI] / max(1e-6, out[RON] + out[TSUMO])
    theirs = out[THEIR_TAI] / max(1e-6, 1 - out[RON] - out[TSUMO] - out[DRAWN])
    win, loss = 500 + 100 * mine, 500 + 100 * theirs
    to_dealer = out[DEALER_NOW] + out[DEALER_LATER] + out[DEALER_RON] + out[DEALER_TSUMO]
    to_other = out[OTHER_NOW] + out[OTHER_LATER] + out[OTHER_TSUMO]
    cost = to_dealer * (loss + 100) + to_other * (loss + 100 * (dealer == 0))
    cost += 100 * (out[DEALER_TSUMO] + out[OTHER_TSUMO])
    if dealer == 0:
        return 3 * (out[RON] * (win + 100) + out[TSUMO] * (win + 200)) - cost
    return out[RON] * (win + 33) + out[TSUMO] * (3 * win + 400) - cost


@njit
def complete(held):
    return not (held % 3).any()


@njit
def outlook(held, declared, left, copies):
    """How many tiles the hand is short, and how many unseen tiles would bring it nearer."""
    wanted, pairs, singles, by_pairs, by_singles = 3, 0, 0, 0, 0
    for kind in range(KINDS):
        count = held[kind] + declared[kind]
        wanted -= count // 3
        if count % 3 and count // 3 < copies[kind] // 3:
            if count % 3 == 2:
                pairs, by_pairs = pairs + 1, by_pairs + left[kind]
            else:
                singles, by_singles = singles + 1, by_singles + left[kind]
    gap = max(0, wanted - pairs)
    useful = by_pairs + by_singles * (gap > 0) if singles >= gap else left.sum()
    return wanted + 2 * gap - min(gap, singles), useful


@njit
def steady_discard(held, declared, left, copies):
    best, choice = -1, 0
    for tile in range(KINDS):
        if held[tile]:
            held[tile] -= 1
            short, useful = outlook(held, declared, left, copies)
            held[tile] += 1
            rank = 1000 * (9 - short) + useful
            if rank > best:
                best, choice = rank, tile
    return choice


@njit
def steady_pons(held, declared, tile, copies):
    more = held.copy()
    more[tile] += 1
    return outlook(more, declared, copies, copies)[0] < outlook(held, declared, copies, copies)[0]


@njit
def is_ready(held):
    return (held % 3 == 2).sum() == 1 and (held % 3 == 1).sum() == 0


@njit
def tai_of(hand, tai, dora):
    sets = [kind for kind in range(KINDS) for _ in range(hand[kind] // 3)]
    return tai[key_of(sets[0], sets[1], sets[2])] + hand[dora] // 3


@njit
def ending(winner, giver, dealer, tai):
    out = np.zeros(OUTPUTS, np.float32)
    if winner == 0:
        out[TSUMO if giver == 0 else RON], out[MY_TAI] = 1, tai
        return out
    if giver == winner:
        out[DEALER_TSUMO if winner == dealer else OTHER_TSUMO] = 1
    elif giver == 0:
        out[DEALER_NOW if winner == dealer else OTHER_NOW] = 1
    else:
        out[DEALER_RON if winner == dealer else OTHER_RON] = 1
    out[THEIR_TAI] = tai
    return out


@njit
def judge(scene, held, declared, tile, thrower, riichi, network):
    row, tai = features_of(scene, held, declared, tile, thrower, riichi)
    base = tai + (declared.sum() == 0) + (riichi > 0)
    out = forecast(row, base, network)
    return points(out, scene.dealer), row, base, out


@njit
def discards(scene, held, declared, locked, drawn, network):
    """Each discard, with whether it calls Riichi, and its judgement."""
    options = []
    for tile in range(KINDS):
        if held[tile] and (not locked or tile == drawn):
            held[tile] -= 1
            options.append((tile, 0, judge(scene, held, declared, tile, 0, int(locked), network)))
            if not locked and not declared.any() and scene.wall and is_ready(held):
                options.append((tile, 1, judge(scene, held, declared, tile, 0, 2, network)))
            held[tile] += 1
    return options


@njit
def pick(options, exploring, steps):
    """The best option, or now and then another, so that those are learned too."""
    worths = np.array([option[2][0] for option in options])
    best = chosen = worths.argmax()
    if np.random.random() < exploring:
        chosen = (worths + np.random.gumbel(0, 150, len(worths))).argmax()
    _, row, base, _ = options[chosen][2]
    steps.append((row, base, options[best][2][3], chosen == best))
    return options[chosen][0], options[chosen][1]


@njit
def play(wall, dealer, copies, tai, network, exploring):
    """One deal: its ending, seat 0's decisions, and each seat, kind and tile that was chosen."""
    # Numba types a list by a sample. One that is passed in from Python can crash it.
    steps, moves = [([0.0], 0.0, np.zeros(OUTPUTS, np.float32), True)][:0], [(0, 0, 0)][:0]
    return _play(wall, dealer, copies, tai, network, exploring, steps, moves), steps, moves


@njit
def _play(wall, dealer, copies, tai, network, exploring, steps, moves):
    held, declared = np.zeros((4, KINDS), np.int64), np.zeros((4, KINDS), np.int64)
    thrown, pons = np.zeros(KINDS, np.int64), np.zeros(4, np.int64)
    riichi, common, made = np.zeros(4, np.int64), np.zeros(4, np.int64), np.zeros(4, np.int64)
    extra, ippatsu = np.zeros(4, np.int64), np.zeros(4, np.int64)
    for at in range(32):
        held[at % 4, wall[at]] += 1
    dora, at, pool, shown = wall[32], 33, 0, copies.copy()
    shown[dora] -= 1
    seat = dealer
    tile, calling, after_pon = 0, 0, False

    def scene():
        left = shown - held[0]
        return TableFacts(
            copies, left, thrown, pons, riichi, common, dealer, len(wall) - at, pool, dora, 1, tai
        )

    def won(winner, giver, last):
        worth = tai_of(held[winner] + declared[winner], tai, dora) + (pons[winner] == 0)
        worth += last  # Haidei
        return ending(winner, giver, dealer, worth + extra[winner] + ippatsu[winner])

    while True:
        if not after_pon:
            if at == len(wall):
                out = np.zeros(OUTPUTS, np.float32)
                out[DRAWN] = 1
                return out
            tile, at = wall[at], at + 1
            held[seat, tile] += 1
            if complete(held[seat]):
                moves.append((seat, WIN, tile))
                return won(seat, seat, at == len(wall))
        if seat:
            if not riichi[seat]:
                tile = steady_discard(held[seat], declared[seat], shown - held[seat], copies)
            held[seat, tile] -= 1
            calling = not riichi[seat] and not pons[seat] and is_ready(held[seat])
        else:
            if not after_pon:
                options = discards(scene(), held[0], declared[0], riichi[0] > 0, tile, network)
                tile, calling = pick(options, exploring, steps)
            held[0, tile] -= 1
        if not riichi[seat]:
            moves.append((seat, RIICHI if calling else DISCARD, tile))
        ippatsu[seat] = calling
        if calling:
            riichi[seat], extra[seat] = 1, 1 + (made[seat] == 0 and not pons.any())
        made[seat] += 1
        shown[tile] -= 1

        ponner, then = -1, 0
        for step in range(1, 4):
            other = (seat + step) % 4
            if held[other, tile] % 3 == 2 and is_ready(held[other]):
                held[other, tile] += 1
                out = won(other, seat, False)
                if other:
                    moves.append((other, WIN, tile))
                    return out
                held[0, tile] -= 1
                stay = judge(scene(), held[0], declared[0], tile, seat, riichi[0], network)
                ron = (points(out, dealer), stay[1][:0], 0.0, out)
                if pick([(0, 0, stay), (1, 0, ron)], exploring, steps)[0]:
                    moves.append((other, WIN, tile))
                    return out
        for step in range(1, 4):
            other = (seat + step) % 4
            if ponner >= 0 or at == len(wall) or riichi[other] or held[other, tile] < 2:
                continue
            if other:
                ponner = other if steady_pons(held[other], declared[other], tile, copies) else -1
            elif not is_ready(held[0]):
                now, rest, laid = scene(), held[0].copy(), declared[0].copy()
                rest[tile], laid[tile] = rest[tile] - 2, laid[tile] + 3
                options = discards(now, rest, laid, False, 0, network)
                options.append((-1, 0, judge(now, held[0], declared[0], tile, seat, 0, network)))
                then, _ = pick(options, exploring, steps)
                ponner = 0 if then >= 0 else -1
        after_pon = ponner >= 0
        if after_pon:
            moves.append((ponner, PON, tile))
            held[ponner, tile] -= 2
            declared[ponner, tile] += 3
            shown[tile] -= 2
            pons[ponner] += 1
            seat, tile, calling = ponner, then, 0
        else:
            thrown[tile] |= 1 << seat
            common[seat] += is_common(copies[tile])
            pool, seat = pool + 1, (seat + 1) % 4


@njit
def practise(rows, bases, targets, copies, tai, network, exploring, seed):
    """Fill the arrays with positions and what came of them. Gives the points a deal."""
    np.random.seed(seed)
    filled, deals, total = 0, 0, 0.0
    while filled < len(rows):
        these = copies
        if np.random.random() < 0.1:  # as house rules might have them
            these = np.maximum(3, copies + np.random.randint(-3, 4, KINDS))
        wall = np.repeat(np.arange(KINDS), these)
        np.random.shuffle(wall)
        dealer = np.random.randint(4)
        target, steps, _ = play(wall, dealer, these, tai, network, exploring)
        deals, total = deals + 1, total + points(target, dealer)
        for row, base, best, followed in steps[::-1]:
            if len(row) and filled < len(rows):
                for at in range(len(row)):
                    rows[filled, at] = row[at]
                bases[filled], targets[filled] = base, target
                filled += 1
            trust = np.float32(TRUST * followed)
            target = trust * target + (np.float32(1) - trust) * best
            for now, later in ((DEALER_NOW, DEALER_LATER), (OTHER_NOW, OTHER_LATER)):
                target[now], target[later] = 0, target[later] + target[now]
    return total / deals
