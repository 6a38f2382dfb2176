"""Jobs: their records in Redis, the Celery queue, and the processes that run them."""
