tsumiki_library(system SOURCES Disk.cpp)
