tsumiki_library(protocol SOURCES Json.cpp Message.cpp USES Qt6::Core nlohmann_json::nlohmann_json)
target_include_directories(tsumiki_protocol PUBLIC ${TSUMIKI_GENERATED}/protocol)
add_dependencies(tsumiki_protocol tsumiki_bridge)
