-- ARGV ends with the fields to save. A part that `settles` the problem stops the others.
local ref, claim, status, settles = unpack(ARGV, 1, 4)

if not holds(ref, claim) then
  return reply()
end
local job = save(ref, unpack(ARGV, 5))
end_job(ref, status)
if settles == '1' then
  stop_searches(job)
end
return reply(true)
