tsumiki_library(description SOURCES Describe.cpp USES tsumiki_player tsumiki_project)
tsumiki_use_headers(plain description)
