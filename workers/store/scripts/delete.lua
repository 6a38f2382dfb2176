-- A worker that is running the job finds its claim gone, and stops.
forget(ARGV[1])
return reply()
