#include "app/language/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

#include <clocale>

namespace defilade {
namespace {

QString fileOf(const QString& code)
{
    return ":/i18n/defilade_" + code + ".qm";
}

QString preferredBy(const QLocale& system)
{
    const QStringList codes = Language::codes();
    for (QString wish : system.uiLanguages())
        for (const QString& code : {wish.replace('-', '_'), wish.section('_', 0, 0)})
            if (codes.contains(code))
                return code;
    return "en";
}

void install(QTranslator& translator, const QString& file)
{
    if (translator.load(file))
        QCoreApplication::installTranslator(&translator);
}

} // namespace

Language::Language(const QString& chosen, const QLocale& system)
{
    const QString code = codes().contains(chosen) ? chosen : preferredBy(system);
    // Qt has handed the system's locale to the C library, with which other libraries read and write files.
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): no other thread has started
    const QLocale::Language spoken = QLocale(code).language();
    const bool suitsSystem = code != chosen || spoken == system.language();
    QLocale::setDefault(suitsSystem ? system : QLocale(spoken, system.territory()));

    install(m_plurals, fileOf("en"));
    if (code != "en") {
        install(m_qts, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code + ".qm");
        install(m_ours, fileOf(code));
    }
}

Language::~Language()
{
    QLocale::setDefault(m_earlierLocale);
}

QStringList Language::codes()
{
    QStringList codes;
    for (const QString& file : QDir(":/i18n").entryList(QDir::Files, QDir::Name))
        codes << file.section('_', 1).section('.', 0, 0);
    return codes;
}

QString Language::nameOf(const QString& code)
{
    //: Not the word for English, but your language's name in the Language menu. If a model made the
    //: translation, say so after it.
    const char* english = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator translator;
    const QString name =
        translator.load(fileOf(code)) ? translator.translate("Language", english) : QString();
    return name.isEmpty() ? QLocale::languageToString(QLocale(code).language()) : name;
}

} // namespace defilade
