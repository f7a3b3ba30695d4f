find_package(Threads REQUIRED)
tsumiki_library(playtest
    SOURCES Agenda.cpp Atlas.cpp Camps.cpp Logbook.cpp LogbookReport.cpp Ramble.cpp Route.cpp Scout.cpp Search.cpp
            Shortening.cpp Stage.cpp Stakes.cpp Surroundings.cpp Survey.cpp Tactics.cpp
    USES tsumiki_core
    PRIVATE Threads::Threads)
