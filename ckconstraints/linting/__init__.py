"""Judge lists of instances: findings, baselines, silencing and fixes."""
