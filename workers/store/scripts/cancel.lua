local ref = ARGV[1]
local status = get(ref, 'status')

if status == 'queued' then
  end_job(ref, 'cancelled')
elseif status == 'running' then
  set(ref, 'cancel', 1) -- its worker ends it, with the best answer
end
