# Installs the studio and the player for one user, who needs no administrator's rights.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tsumiki"
!define CLASSES "Software\Classes"
!define MUI_ICON resources/desktop/tsumiki.ico
!define MUI_UNICON resources/desktop/tsumiki.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\tsumiki.exe"

Name Tsumiki
BrandingText "Tsumiki ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Tsumiki"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese

LangString Game ${LANG_ENGLISH} "Tsumiki game"
LangString Game ${LANG_JAPANESE} "Tsumiki のゲーム"
LangString Project ${LANG_ENGLISH} "Tsumiki project"
LangString Project ${LANG_JAPANESE} "Tsumiki のプロジェクト"
LangString StillOpen ${LANG_ENGLISH} "Tsumiki is open. Save your work, close the studio and the player, and try again."
LangString StillOpen ${LANG_JAPANESE} "Tsumiki が開いています。作業を保存し、スタジオとプレイヤーを閉じてから、もう一度お試しください。"

# Windows lets nobody write to a program that is running.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro Associate ending class description command
    WriteRegStr HKCU "${CLASSES}\${ending}" "" "${class}"
    WriteRegStr HKCU "${CLASSES}\${class}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "$INSTDIR\tsumiki.exe,0"
    WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '${command} "%1"'
!macroend

!macro Dissociate ending class
    DeleteRegKey HKCU "${CLASSES}\${ending}"
    DeleteRegKey HKCU "${CLASSES}\${class}"
!macroend

!macro AnnounceAssociations
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed tsumiki.exe
    !insertmacro WaitUntilClosed tsumiki-player.exe
    # An earlier version's files go first, so that none of its plugins is loaded with the new libraries.
    ${If} ${FileExists} "$INSTDIR\Uninstall Tsumiki.exe"
        ExecWait '"$INSTDIR\Uninstall Tsumiki.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\Uninstall Tsumiki.exe"
    CreateShortcut "$SMPROGRAMS\Tsumiki.lnk" "$INSTDIR\tsumiki.exe"

    !insertmacro Associate .tsumiki Tsumiki.Game "$(Game)" '"$INSTDIR\tsumiki-player.exe" --desktop'
    !insertmacro Associate .tsumiki-project Tsumiki.Project "$(Project)" '"$INSTDIR\tsumiki.exe"'
    !insertmacro AnnounceAssociations

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Tsumiki
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\tsumiki.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall Tsumiki.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

# Projects, settings and saved games stay.
Section Uninstall
    !insertmacro WaitUntilClosed tsumiki.exe
    !insertmacro WaitUntilClosed tsumiki-player.exe
    !include build/windows/installed.nsh
    Delete "$INSTDIR\Uninstall Tsumiki.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Tsumiki.lnk"

    !insertmacro Dissociate .tsumiki Tsumiki.Game
    !insertmacro Dissociate .tsumiki-project Tsumiki.Project
    !insertmacro AnnounceAssociations
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
