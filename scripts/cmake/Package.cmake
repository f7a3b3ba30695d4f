# What `cmake --install` and the .deb hold. The programs carry their templates, shaders and manual inside.
include(GNUInstallDirs)

install(TARGETS tsumiki tsumiki-player tsumiki-host)
install(FILES resources/desktop/tsumiki.desktop resources/desktop/tsumiki-player.desktop
    DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/desktop/tsumiki.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/tsumiki.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(documents ${CMAKE_INSTALL_DATADIR}/doc/tsumiki)
install(DIRECTORY docs/ DESTINATION ${documents})
install(FILES LICENSE DESTINATION ${documents} RENAME copyright)
foreach(module three acorn @dimforge/rapier3d-deterministic-compat)
    get_filename_component(name ${module} NAME)
    install(FILES runtime/script/node_modules/${module}/LICENSE DESTINATION ${documents}/licences RENAME ${name})
endforeach()

# dpkg-shlibdeps finds what is linked. This script lists what is loaded later, for scripts/setup too.
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/runtime-packages OUTPUT_VARIABLE loaded
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE " " ", " CPACK_DEBIAN_PACKAGE_DEPENDS ${loaded})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tsumiki)
set(CPACK_PACKAGE_CONTACT "The Tsumiki project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio and player for small 2D and 3D games")
set(CPACK_PACKAGE_DESCRIPTION "Type or paint a map, slice a sprite sheet, drop in models, press Play,\nand export a web page or a bundle.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "shared-mime-info, xdg-utils")
include(CPack)
