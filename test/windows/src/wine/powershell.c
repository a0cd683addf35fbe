// Wine has no PowerShell, and its WMI knows no start times. This stands in for the one query that Sluice makes:
// it prints the id, the parent's id and the start of each process that really runs.
#include <stdio.h>
#include <windows.h>
#include <tlhelp32.h>

int main(void) {
  if (getenv("POWERSHELL_IS_FORBIDDEN")) return 1;
  HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
  PROCESSENTRY32 entry = {.dwSize = sizeof entry};
  for (BOOL more = Process32First(snapshot, &entry); more; more = Process32Next(snapshot, &entry)) {
    HANDLE process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, entry.th32ProcessID);
    FILETIME created, unused;
    SYSTEMTIME at;
    if (process && GetProcessTimes(process, &created, &unused, &unused, &unused) && FileTimeToSystemTime(&created, &at))
      printf("%lu %lu %04d-%02d-%02dT%02d:%02d:%02d.%03d0000+00:00\n", entry.th32ProcessID, entry.th32ParentProcessID,
             at.wYear, at.wMonth, at.wDay, at.wHour, at.wMinute, at.wSecond, at.wMilliseconds);
    CloseHandle(process);
  }
  return 0;
}
