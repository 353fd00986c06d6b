"""The sheet that asks what happened and gives the ruling."""
