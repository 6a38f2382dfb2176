-- ARGV ends with the fields to save.
local ref, claim, status = unpack(ARGV, 1, 3)

if not holds(ref, claim) then
  return false
end
if #ARGV > 3 then
  set(ref, unpack(ARGV, 4))
end
end_job(ref, status)
return true
