local ref = ARGV[1]

if #searches_of(ref) == 0 then
  stop(ref)
elseif not has_ended(get(ref, 'status')) and not get(merger_of(ref), 'status') then
  set(ref, 'cancel', 1)
  stop_searches(ref)
end
return reply()
