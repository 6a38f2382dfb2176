FROM python:3.13-slim

ENV SOLVENT_CACHE_DIR=/var/cache/solvent MPLCONFIGDIR=/var/cache/solvent/matplotlib
RUN useradd --system --uid 10001 solvent && install -d -o solvent "$SOLVENT_CACHE_DIR"

WORKDIR /usr/src/solvent
COPY requirements/run.txt requirements/run.txt
RUN pip install --no-cache-dir --requirement requirements/run.txt
COPY pyproject.toml README.md LICENSE ./
COPY service service
COPY workers workers
COPY solvers solvers
RUN pip install --no-cache-dir --no-deps .

USER 10001
# Kernels are built for the processor that builds the image. On another model, Numba does not
# take them from the cache, and a container compiles its own when it starts.
RUN solvent compile

EXPOSE 8000
CMD ["solvent", "api", "--host", "0.0.0.0"]
