"""A model whose step costs nothing, so that a case's time is all overhead."""

import torch


def model():
    return torch.nn.Linear(8, 8), torch.randn(2, 8)
