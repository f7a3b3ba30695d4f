tsumiki_library(platform FOLDERS . linux SOURCES linux/Disk.cpp linux/Process.cpp linux/ScanCodes.cpp)
# Apart, so that only the host links libseccomp.
tsumiki_library(confinement FOLDERS . linux SOURCES linux/Confinement.cpp PRIVATE PkgConfig::Seccomp)
