"""A machine for playtests, which turns a book's busy routines into Python functions and keeps no prose.

It has one rule: play exactly as the real machine does, or give up. It works out every hole, label and
condition, and counts at least as much toward each limit, but it never says what went wrong. Whoever
meets Doubt or a Fault from it plays that game again on the real machine.
"""
