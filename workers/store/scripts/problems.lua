-- Packed problems. Each is kept, and counts once against its owner, while anything uses it.

local function problem_key(ref, digest)
  return owned(ref, 'problem:' .. digest)
end

local function is_in_use(ref, digest)
  return redis.call('HEXISTS', owned(ref, 'problem-users'), digest) == 1
end

local function drop_problem_if_unused(ref, digest)
  if not is_in_use(ref, digest) then
    redis.call('UNLINK', problem_key(ref, digest))
  end
end

local function bytes_to_use(ref, digest)
  return is_in_use(ref, digest) and 0 or redis.call('STRLEN', problem_key(ref, digest))
end

local function use_problem(ref, digest)
  add_usage(ref, 'bytes', bytes_to_use(ref, digest))
  redis.call('HINCRBY', owned(ref, 'problem-users'), digest, 1)
end

local function stop_using_problem(ref, digest)
  if redis.call('HINCRBY', owned(ref, 'problem-users'), digest, -1) <= 0 then
    redis.call('HDEL', owned(ref, 'problem-users'), digest)
    add_usage(ref, 'bytes', -bytes_to_use(ref, digest))
    drop_problem_if_unused(ref, digest)
  end
end
