-- Record all the rewards, or none. `wanted` is the number of pulls that the request will draw next.
local ref, revision, key, fingerprint, wanted, ids, values = unpack(ARGV)
local ID, VALUE = '>I6c6', '<d' -- a pull's number and tag; its reward
local ID_SIZE, VALUE_SIZE = struct.size(ID), struct.size(VALUE)

local bandit = open(ref)
if not bandit then
  return nil
end

local news, news_by_number = {}, {} -- the rewards that are not recorded yet
local slots, late, faults = {}, {}, {}

-- Returns what is wrong with the reward at this index, if anything, and the one that the pull has.
local function examine(index)
  local number, given_tag = struct.unpack(ID, ids, index * ID_SIZE + 1)
  local value = struct.unpack(VALUE, values, index * VALUE_SIZE + 1)
  if number < bandit.kept_from then
    return 'forgotten'
  elseif number >= bandit.pulls then
    return 'unknown'
  end
  local tag, slot, time, state, reward = read_pull(bandit, number)
  if tag ~= given_tag then
    return 'unknown'
  elseif value < bandit.low or value > bandit.high then
    return 'outside'
  end
  if state == SILENT then
    if not news_by_number[number] then
      local is_late = number < bandit.timed_out_to or time <= now - bandit.timeout
      news_by_number[number] = { number, slot, is_late and AFTER_TIMEOUT or ON_TIME, value }
      news[#news + 1] = news_by_number[number]
    end
    state, reward = unpack(news_by_number[number], 3)
  end
  if reward ~= value then
    return 'different', struct.pack(VALUE, reward)
  end
  slots[#slots + 1] = slot
  if state == AFTER_TIMEOUT then
    late[#late + 1] = index
  end
end

-- Knuth's two-sum: what an addition rounds away is kept beside the sum.
local function add_exactly(tally, value)
  local before = tally[ROUNDED_SUM]
  local after = before + value
  local added = after - before
  tally[ROUNDED_SUM] = after
  tally[ROUNDING] = tally[ROUNDING] + ((before - (after - added)) + (value - added))
end

local function record(number, slot, state, value)
  write_reward(bandit, number, state, value)
  add_exactly(tally_of(bandit, slot), value)
  count(bandit, slot, REPORTED, 1)
  if state == AFTER_TIMEOUT then
    count(bandit, slot, LATE, 1)
  end
  if number < bandit.timed_out_to then
    count(bandit, slot, TIMED_OUT, -1)
  end
  if number < bandit.overdue_to then
    count(bandit, slot, OVERDUE, -1)
  end
  bandit.overtaken_to = math.max(bandit.overtaken_to, number + 1)
end

local refusal, earlier = vet(bandit, key, fingerprint, tonumber(wanted))
if refusal then
  return reply(bandit, revision, refusal)
end
for index = 0, #ids / ID_SIZE - 1 do
  local fault, recorded = examine(index)
  if fault then
    faults[#faults + 1] = { index, fault, recorded }
  end
end
if #faults > 0 then
  return reply(bandit, revision, 'faults', faults)
end

for _, one in ipairs(news) do
  record(unpack(one))
end
if key ~= '' and not earlier then
  remember(bandit, 'keys', key, fingerprint)
end
settle(bandit)
return reply(bandit, revision, 'done', slots, late)
