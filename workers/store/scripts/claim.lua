local ref, lane, ticket, lease = unpack(ARGV)

if tonumber(ticket) > tonumber(redis.call('HGET', 'solvent:served', lane) or 0) then
  redis.call('HSET', 'solvent:served', lane, ticket)
end
-- The message may be a repeat, or for a job that has been cancelled or has changed lanes.
if get(ref, 'status') ~= 'queued' or (lane == 'short' and get(ref, 'lane') == 'long') then
  return false
end

redis.call('HINCRBY', job_key(ref), 'attempts', 1)
redis.call('HINCRBY', job_key(ref), 'claim', 1)
redis.call('HSETNX', job_key(ref), 'started_at', now)
set(ref, 'progress', '{"phase":"preparing","fraction":0.0,"objective":null,"steps":0}')
set_status(ref, 'running')
redis.call('ZADD', 'solvent:leases', now + lease, ref)

-- A small problem comes along, to save a round trip. A large one would be copied twice.
local problem = owned(ref, 'problem:' .. get(ref, 'problem'))
local small = redis.call('STRLEN', problem) <= 65536 and redis.call('GET', problem)
return { now, redis.call('HGETALL', job_key(ref)), small }
