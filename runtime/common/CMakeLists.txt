tsumiki_library(common USES Qt6::Core nlohmann_json::nlohmann_json tl::expected)
tsumiki_use_headers(plain common)
