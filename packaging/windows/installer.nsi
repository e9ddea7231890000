; Installs for the current user, with no administrator rights. packaging/bundle/windows.py defines the names.
; The usual NSIS for Windows has no 64-bit parts, and Wine may have no 32-bit ones.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh
!include WordFunc.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ZxDesk"
!define WINDOW "$INSTDIR\zxdesk-window.exe"
!define UNINSTALLER "$INSTDIR\uninstall-zxdesk.exe"

Name ZxDesk
BrandingText "ZxDesk ${VERSION}"
OutFile "${TARGET}"
InstallDir "$LOCALAPPDATA\Programs\ZxDesk"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName ZxDesk
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "ZxDesk setup"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataIsKept)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString DataIsKept ${LANG_ENGLISH} "ZxDesk will be removed. Your runs, models and settings are kept."
LangString DataIsKept ${LANG_SIMPCHINESE} "将卸载 ZxDesk。你的运行记录、模型和设置会保留。"
LangString StillOpen ${LANG_ENGLISH} "ZxDesk is open. Close it, and then try again."
LangString StillOpen ${LANG_SIMPCHINESE} "ZxDesk 正在运行。请先关闭它，然后重试。"
LangString PathTooLong ${LANG_ENGLISH} "Your PATH is too long to change safely, so it was left as it is."
LangString PathTooLong ${LANG_SIMPCHINESE} "PATH 太长，无法安全修改，因此保持不变。"

; A program that is running can't be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      Abort "$(StillOpen)"
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveLibraries
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\zxdesk.exe"
  RMDir /r "$INSTDIR\${CONTENTS}"
!macroend

; Sets $0 to the user's PATH between two semicolons, or to nothing where it is too long to change.
; NSIS reads such a value as an empty one, and writing that back would wipe the PATH.
!macro ReadPath
  StrCpy $2 0
  ${Do}
    ClearErrors
    EnumRegValue $1 HKCU Environment $2
    ${IfThen} ${Errors} ${|} ${Break} ${|}
    IntOp $2 $2 + 1
  ${LoopUntil} $1 == Path
  ClearErrors
  ReadRegStr $0 HKCU Environment Path
  StrLen $2 ";$0;$INSTDIR;;"
  IntOp $2 $2 + 2
  ${If} ${Errors}
  ${AndIf} $1 == Path
    StrCpy $2 ${NSIS_MAX_STRLEN}
  ${EndIf}
  ${If} $2 < ${NSIS_MAX_STRLEN}
    StrCpy $0 ";$0;"
  ${Else}
    StrCpy $0 ""
    DetailPrint "$(PathTooLong)"
  ${EndIf}
!macroend

!macro WritePath VALUE
  ${WordReplace} "${VALUE}" ";" "" "{}*" $0
  WriteRegExpandStr HKCU Environment Path $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

Section
  !insertmacro RemoveLibraries
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "$SMPROGRAMS\ZxDesk.lnk" "${WINDOW}"
  !insertmacro ReadPath
  ${WordReplace} $0 ";$INSTDIR;" ";" "+" $1
  ${If} $0 != ""
  ${AndIf} $0 == $1
    !insertmacro WritePath "$0$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" AddedToPath "$INSTDIR"
  ${EndIf}
  WriteRegStr HKCU "${ENTRY}" DisplayName ZxDesk
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Only what was installed is named, as the folder may hold other things. The data folder is never touched.
Section Uninstall
  !insertmacro RemoveLibraries
  Delete "${WINDOW}"
  Delete "$INSTDIR\zxdesk.exe"
  Delete "$INSTDIR\ZxDesk-LICENSE.txt"
  Delete "$INSTDIR\ZxDesk-THIRD-PARTY-NOTICES.txt"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\ZxDesk.lnk"
  !insertmacro ReadPath
  ReadRegStr $1 HKCU "${ENTRY}" AddedToPath
  ${If} $0 != ""
  ${AndIf} $1 == $INSTDIR
    ${WordReplace} $0 ";$INSTDIR;" ";" "+" $0
    !insertmacro WritePath $0
  ${EndIf}
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
