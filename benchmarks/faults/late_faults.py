"""Faults written after the thresholds were fixed. The benchmark reports them apart."""
