include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(CMAKE_INSTALL_DOCDIR ${data}/doc/lagrange-lab)

install(TARGETS lagrange-lab)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(DIRECTORY ../lessons DESTINATION ${data}/lagrange-lab FILES_MATCHING PATTERN *.llab)
if(UNIX AND NOT APPLE)
    configure_file(lagrange-lab.1.in lagrange-lab.1 @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/lagrange-lab.1.gz
         PATHS ${CMAKE_CURRENT_BINARY_DIR}/lagrange-lab.1 FORMAT raw COMPRESSION GZip)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/lagrange-lab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES copyright TYPE DOC)
    install(FILES lagrange-lab.desktop DESTINATION ${data}/applications)
    install(FILES lagrange-lab.xml DESTINATION ${data}/mime/packages)
    install(FILES ../icons/lagrange-lab.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lagrange-lab)
set(CPACK_PACKAGE_CONTACT "Lagrange Lab")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "laboratory for classical mechanics")
set(CPACK_PACKAGE_DESCRIPTION "Write down a system's energies: the program derives the equations, shows
them as a textbook would, and runs them in 3D beside live charts.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so hidden from dpkg-shlibdeps: further platform plugins, Qt's own translations and
# the fonts. The plugins for X11, offscreen, SVG and Qt3D's renderer come with the libraries that it finds.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-stix")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7) # from then on Debian packs those for SVG apart
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, shared-mime-info, desktop-file-utils")
include(CPack)
