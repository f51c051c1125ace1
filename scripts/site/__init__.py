"""What ./site does. It needs only the standard library; web/site/ is the half that Node runs."""
