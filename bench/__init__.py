"""Benchmarks: speed, memory and strength. None of them is a test."""
