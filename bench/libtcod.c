// The engine's work done by libtcod, for comparison. libtcod.ts builds and runs this.
//
//   libtcod walk|tunnel|sight < levels
//
// Each level on standard input is its width and height, the hardness of every cell, a count of origins, and the cell of
// each origin. It prints the median processor time for all of them in milliseconds, and the sum of its results.
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_LEVELS = 100, ROUNDS = 21, SIGHT_RADIUS = 10, UNBREAKABLE = 255, DIG_STRENGTH = 85 };

typedef struct {
  int width, height, originCount;
  int *hardness, *origins;
  TCOD_map_t map;
  TCOD_dijkstra_t search;
} Level;

static Level levels[MOST_LEVELS];
static int levelCount;

static int *readNumbers(int count) {
  int *numbers = malloc(count * sizeof(int));
  for (int index = 0; index < count; index++)
    if (scanf("%d", &numbers[index]) != 1) exit(1);
  return numbers;
}

// The price of a step is that of the cell which it leaves, and 0 forbids it.
static float tunnelCost(int fromX, int fromY, int toX, int toY, void *data) {
  const Level *level = data;
  if (level->hardness[toY * level->width + toX] == UNBREAKABLE) return 0;
  return 1 + level->hardness[fromY * level->width + fromX] / DIG_STRENGTH;
}

static void readLevels(bool tunnels) {
  for (Level *level = levels; levelCount < MOST_LEVELS && scanf("%d %d", &level->width, &level->height) == 2; level++) {
    const int width = level->width, height = level->height;
    level->hardness = readNumbers(width * height);
    level->originCount = *readNumbers(1);
    level->origins = readNumbers(level->originCount);
    level->map = TCOD_map_new(width, height);
    for (int cell = 0; cell < width * height; cell++) {
      const bool isOpen = level->hardness[cell] == 0;
      TCOD_map_set_properties(level->map, cell % width, cell / width, isOpen, isOpen);
    }
    level->search = tunnels ? TCOD_dijkstra_new_using_function(width, height, tunnelCost, level, 1)
                            : TCOD_dijkstra_new(level->map, 1);
    levelCount++;
  }
}

static long sumOfResults(const Level *level, bool looks) {
  long sum = 0;
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      sum += looks ? TCOD_map_is_in_fov(level->map, x, y) : (long)(TCOD_dijkstra_get_distance(level->search, x, y) + 1.5);
  return sum;
}

// Adds up the results only if it is given somewhere to put them, since that is no part of the work that is timed.
static void work(bool looks, long *sum) {
  for (Level *level = levels; level < levels + levelCount; level++) {
    for (int index = 0; index < level->originCount; index++) {
      const int x = level->origins[index] % level->width, y = level->origins[index] / level->width;
      if (looks) TCOD_map_compute_fov(level->map, x, y, SIGHT_RADIUS, true, FOV_SYMMETRIC_SHADOWCAST);
      else TCOD_dijkstra_compute(level->search, x, y);
      if (sum) *sum += sumOfResults(level, looks);
    }
  }
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int count, char **words) {
  if (count != 2) return 2;
  const bool looks = strcmp(words[1], "sight") == 0;
  readLevels(strcmp(words[1], "tunnel") == 0);
  long sum = 0;
  work(looks, &sum);
  double times[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    const clock_t start = clock();
    work(looks, NULL);
    times[round] = (clock() - start) * 1000.0 / CLOCKS_PER_SEC;
  }
  qsort(times, ROUNDS, sizeof(double), ascending);
  printf("%f %ld\n", times[ROUNDS / 2], sum);
}
