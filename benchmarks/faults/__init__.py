"""The fault benchmark: plants faults and correct variants in the simulated device."""
