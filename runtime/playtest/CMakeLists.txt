find_package(Threads REQUIRED)
tsumiki_library(playtest
    USES tsumiki_core
    PRIVATE Threads::Threads)
