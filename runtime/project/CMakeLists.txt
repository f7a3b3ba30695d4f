tsumiki_library(project FOLDERS expressions schema model actions migrate storage compile texts
    USES tsumiki_core tsumiki_media tsumiki_platform tsumiki_protocol
    PRIVATE PkgConfig::Zip taocpp::pegtl)
tsumiki_embed_folder(tsumiki_project item-icons ${PROJECT_SOURCE_DIR}/resources/item-icons)
tsumiki_use_headers(plain project)
