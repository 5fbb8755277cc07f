"""The steps of making a maze that come before and after its generator."""
