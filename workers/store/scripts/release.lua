-- Give a job back without using up an attempt. ARGV ends with the fields to save.
local ref, claim, lane = unpack(ARGV, 1, 3)

if not holds(ref, claim) then
  return false
end
set(ref, unpack(ARGV, 4))
if get(ref, 'cancel') then
  end_job(ref, 'cancelled')
  return false
end
redis.call('HINCRBY', job_key(ref), 'attempts', -1)
return enqueue(ref, lane)
