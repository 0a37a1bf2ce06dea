"""A simulated accelerator: a real PrivateUse1 device on host memory, with switchable faults."""
