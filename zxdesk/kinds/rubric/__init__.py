"""Questions in prose, which a judge or a person grades against criteria."""
