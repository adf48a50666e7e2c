/* Starts the installed product on Windows, as bin/ajimi does elsewhere. Built as it is, this is
   bin\ajimi.exe, for a console. With WINDOW defined it is Ajimi.exe, which opens the workbench. */
#include <shlobj.h>
#include <shlwapi.h>
#include <stdio.h>
#include <windows.h>

enum { LONGEST = 32768 };

/* No console on Windows expands *.csv, so the C runtime is asked to. */
int _dowildcard = -1;

static wchar_t *text(const wchar_t *format, ...) {
  wchar_t *result = calloc(LONGEST, sizeof *result);
  va_list values;
  va_start(values, format);
  _vsnwprintf(result, LONGEST - 1, format, values);
  va_end(values);
  return result;
}

static const wchar_t *variable(const wchar_t *name) {
  const wchar_t *value = _wgetenv(name);
  return value ? value : L"";
}

/* Java opens its own files through the system's code page, which may lack a folder's characters. */
static BOOL fits_code_page(const wchar_t *path) {
  BOOL lost = FALSE;
  if (GetACP() != CP_UTF8) {
    WideCharToMultiByte(CP_ACP, WC_NO_BEST_FIT_CHARS, path, -1, NULL, 0, NULL, &lost);
  }
  return !lost;
}

static wchar_t *for_java(wchar_t *folder) {
  wchar_t *plain = text(L"");
  return !fits_code_page(folder) && GetShortPathNameW(folder, plain, LONGEST) ? plain : folder;
}

/* Shows a message in UTF-8. */
static int fail(const char *message) {
  wchar_t *wide = text(L"");
  DWORD length = MultiByteToWideChar(CP_UTF8, 0, message, -1, wide, LONGEST - 1);
#ifdef WINDOW
  (void)length;
  MessageBoxW(NULL, wide, L"Ajimi", MB_ICONERROR);
#else
  if (!WriteConsoleW(GetStdHandle(STD_ERROR_HANDLE), wide, length - 1, &length, NULL)) {
    fputs(message, stderr);
  }
#endif
  return 1;
}

static char *end_of(const wchar_t *path) {
  char *content = calloc(LONGEST, 1);
  FILE *file = _wfopen(path, L"rb");
  if (file) {
    if (fseek(file, -1500, SEEK_END)) {
      rewind(file);
    }
    fread(content, 1, LONGEST - 1, file);
    fclose(file);
  }
  return content;
}

/* Waits for the command. With a log, it gets no console and writes there. */
static DWORD run(wchar_t *command, const wchar_t *log) {
  STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
  start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  if (log) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    start.hStdOutput = start.hStdError = CreateFileW(
        log, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, CREATE_ALWAYS, 0, NULL);
  }
  PROCESS_INFORMATION child;
  DWORD status = 1;
  if (CreateProcessW(NULL, command, NULL, NULL, TRUE, log ? CREATE_NO_WINDOW : 0, NULL, NULL, &start, &child)) {
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
  }
  return status;
}

/* Empty if there is none. Unlike CreateProcess, this never looks in the current folder. */
static wchar_t *find_java(const wchar_t *home) {
  wchar_t *java = text(L"%ls\\runtime\\bin\\java.exe", home);
  if (!PathFileExistsW(java) && *variable(L"JAVA_HOME")) {
    java = text(L"%ls\\bin\\java.exe", variable(L"JAVA_HOME"));
  }
  if (!PathFileExistsW(java) && !SearchPathW(variable(L"PATH"), L"java.exe", NULL, LONGEST, java, NULL)) {
    *java = 0;
  }
  return java;
}

/* What makes starts quick fits one Java and one product. */
static wchar_t *starts_folder(const wchar_t *java, const wchar_t *home) {
  unsigned fit = 0;
  for (const wchar_t *letter = text(L"%ls %ls", java, home); *letter; letter++) {
    fit = 31 * fit + *letter;
  }
  const wchar_t *cache = variable(*variable(L"XDG_CACHE_HOME") ? L"XDG_CACHE_HOME" : L"LOCALAPPDATA");
  wchar_t *folder = _wfullpath(NULL, text(L"%ls\\ajimi\\starts\\%u", cache, fit), LONGEST);
  SHCreateDirectoryExW(NULL, folder, NULL);
  return for_java(folder);
}

#ifdef WINDOW
static int start(const wchar_t *java, const wchar_t *rest, const wchar_t *starts) {
  const wchar_t *log = text(L"%ls\\window.log", starts);
  return run(text(L"%ls %ls open", java, rest), log) ? fail(end_of(log)) : 0;
}
#else
/* Java gets Ctrl+C too, and may still have a checkpoint to write. */
static BOOL WINAPI leave_to_java(DWORD event) {
  return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

/* The console shows UTF-8 and understands the progress line until Java has ended. */
static int start(const wchar_t *java, const wchar_t *rest, const wchar_t *starts) {
  (void)starts;
  HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode;
  BOOL live = GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  UINT page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  SetConsoleCtrlHandler(leave_to_java, TRUE);
  DWORD status = run(text(L"%ls -Dajimi.terminal=%ls %ls", java, live ? L"true" : L"false", rest), NULL);
  SetConsoleOutputCP(page);
  if (live) {
    SetConsoleMode(console, mode);
  }
  return status;
}
#endif

int wmain(int count, wchar_t **arguments) {
  wchar_t *home = text(L"");
  GetModuleFileNameW(NULL, home, LONGEST);
  PathRemoveFileSpecW(home);
#ifndef WINDOW
  PathRemoveFileSpecW(home);
#endif
  BOOL foreign = !fits_code_page(home) || wcschr(home, L';');
  home = for_java(home);
  if (!PathFileExistsW(text(L"%ls\\bin\\commands.jar", home))) {
    return fail("Extract the whole zip file first, and start Ajimi from the extracted folder.\n"
                "先に zip ファイル全体を展開し、展開したフォルダーから Ajimi を起動してください。\n");
  }
  wchar_t *found = find_java(home);
  wchar_t *starts = starts_folder(found, home);
  wchar_t *java = text(L"\"%ls\"", found);
  wchar_t *jar = text(L"-jar \"%ls\\bin\\commands.jar\"", home);
  if (*found && PathFileExistsW(text(L"%ls\\classes.jsa", starts))) {
    java = text(L"%ls \"-XX:SharedArchiveFile=%ls\\classes.jsa\"", java, starts);
  } else if (!*found || run(text(L"%ls --dry-run %ls", java, jar), L"NUL")) {
    return fail(*found && foreign
                    ? "Java cannot read this folder's name. Move Ajimi to a folder such as C:\\Ajimi.\n"
                      "Java がこのフォルダーの名前を扱えません。Ajimi を C:\\Ajimi などに移してください。\n"
                    : end_of(text(L"%ls\\bin\\no-java.txt", home)));
  }
  SetEnvironmentVariableW(L"AJIMI_HOME", home);
  SetEnvironmentVariableW(L"AJIMI_STARTS", starts);
  SetEnvironmentVariableW(L"OPT_OUT_TRACKING", L"true");
  for (int i = 1; i < count; i++) {
    SetEnvironmentVariableW(text(L"AJIMI_ARGUMENT_%d", i), text(L":%ls", arguments[i]));
  }
  const wchar_t *own = variable(L"AJIMI_JAVA_OPTS");
  return start(java, text(L"\"@%ls\\bin\\options\" -Dajimi.arguments=%d %ls %ls", home, count - 1, own, jar), starts);
}
