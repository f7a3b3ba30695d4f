# Apart, so that only the host links libseccomp.
tsumiki_library(confinement SOURCES Confinement.cpp PRIVATE PkgConfig::Seccomp)
tsumiki_library(system SOURCES Disk.cpp Process.cpp ScanCodes.cpp)
