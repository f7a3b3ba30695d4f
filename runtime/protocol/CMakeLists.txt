tsumiki_library(protocol SOURCES Message.cpp USES Qt6::Core nlohmann_json::nlohmann_json)
