"""The job record in Redis, which is the truth. Each change of it is one Lua script."""
