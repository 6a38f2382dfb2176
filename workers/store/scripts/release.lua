-- Give a job back without using up an attempt. ARGV ends with the fields to save.
local ref, claim, lane = unpack(ARGV, 1, 3)

if holds(ref, claim) then
  save(ref, unpack(ARGV, 4))
  if get(ref, 'cancel') then
    end_job(ref, 'cancelled')
  else
    redis.call('HINCRBY', job_key(ref), 'attempts', -1)
    enqueue(ref, lane)
  end
end
return reply()
