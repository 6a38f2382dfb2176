"""The shared core: reads problems, solves them and checks answers. It knows no transport."""
