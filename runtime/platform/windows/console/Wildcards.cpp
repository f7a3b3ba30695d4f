// No shell on Windows turns `*.png` into the names of files. This has MinGW's start-up code do it.
extern "C" {
int _dowildcard = -1;
}
