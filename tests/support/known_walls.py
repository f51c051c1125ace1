"""Stacked walls that several tests share. The person is East, and the bots play as they must."""

# Bots that hold these have no use for circles.
SOUTH = "123456789m WW NN"
WEST = "123456789s RdRd GdGd"
NORTH = "111m 999m 777m 888m Wd"
QUIET = {"S": SOUTH, "W": WEST, "N": NORTH}

EAST_HAS_WON = {"E": "111p 222p 333p 777p 99p"}

# After East throws the South wind, South throws a 5 circles that East can pung.
A_PUNG_FOR_EAST = {"E": "11p 22p 55p 77p 9p 1s 4s 2m E S", **QUIET, "draws": "5p 8p 6p 4p"}
