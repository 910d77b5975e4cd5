"""Machines: which slot machine are you at?"""
