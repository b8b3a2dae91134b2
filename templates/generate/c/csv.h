/* Reads CSV from stdin for replay.c, a record at a time. */
#ifndef WB_CSV_H
#define WB_CSV_H

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_RECORD = 1 << 18, MAX_CELLS = 1 << 12 };

typedef struct {
  char record[MAX_RECORD], text[MAX_RECORD];
  char *cell[MAX_CELLS];
  int count;
  char separator;
  long line;
} csv_reader;

static void refuse(const csv_reader *csv, const char *column, const char *expected, const char *found) {
  fprintf(stderr, "replay: line %ld: %s: expected %s, not \"%.80s\"\n", csv->line, column, expected, found);
  exit(2);
}

/* False at the end of the input. A line break inside quotes is part of the record. */
static int read_record(csv_reader *csv) {
  int length = 0, quoted = 0, c;
  csv->line++;
  while ((c = getchar()) != EOF && (quoted || (c != '\n' && c != '\r'))) {
    if (c == 0) refuse(csv, "the input", "UTF-8", "UTF-16, or a binary file");
    if (length == MAX_RECORD - 1) refuse(csv, "the row", "under 256 KB", "more");
    quoted ^= c == '"';
    csv->record[length++] = (char)c;
    if (length == 3 && csv->line == 1 && memcmp(csv->record, "\xEF\xBB\xBF", 3) == 0) length = 0;
  }
  if (c == '\r' && (c = getchar()) != '\n') ungetc(c, stdin);
  csv->record[length] = 0;
  if (quoted) refuse(csv, "the row", "a closing quote", csv->record);
  return length > 0 || c != EOF;
}

/* Cuts the record into cells, with no quotes or outer spaces. False if all of them are empty. */
static int split_record(csv_reader *csv) {
  const char *from = csv->record;
  char *to = csv->text;
  int filled = 0;
  csv->count = 0;
  do {
    if (csv->count == MAX_CELLS) refuse(csv, "the row", "at most 4096 columns", "more");
    while (*from == ' ') from++;
    char *cell = csv->cell[csv->count++] = to, *end = to;
    for (int quoted = 0; *from && (quoted || *from != csv->separator); from++) {
      if (*from == '"' && !(quoted && from[1] == '"' && from++)) quoted = !quoted;
      else if ((*to++ = *from) != ' ' || quoted) end = to;
    }
    filled |= end > cell;
    *end = 0;
    to = end + 1;
  } while (*from++);
  return filled;
}

/* The length of `name` if `text` starts with it, in either letter case, or else 0. */
static size_t starts_with(const char *text, const char *name) {
  size_t n = 0;
  while (name[n] && tolower((unsigned char)text[n]) == tolower((unsigned char)name[n])) n++;
  if (!name[n]) return n;
  /* An apostrophe keeps a spreadsheet from running a name as a formula. */
  return *text == '\'' && strncmp(text + 1, name, strlen(name)) == 0 ? strlen(name) + 1 : 0;
}

static int is_named(const char *text, const char *name) { return *text && starts_with(text, name) == strlen(text); }

/* Reads the number at *text, and moves past it. Where commas do not part the cells, one may be a decimal point. */
static double read_number(const csv_reader *csv, const char *column, char **text, const char *ends) {
  char *end, *comma = csv->separator == ',' ? NULL : strchr(*text, ',');
  if (comma) *comma = '.';
  const double value = strtod(*text, &end);
  if (end == *text || !strchr(ends, *end)) refuse(csv, column, "a number", *text);
  *text = end;
  return value;
}

#endif
