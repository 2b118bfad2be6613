import team_ops

assert team_ops.__version__ == "1.0"
