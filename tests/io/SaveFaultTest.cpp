#include "core/io/MapFile.h"
#include "core/terrain/Error.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QScopeGuard>
#include <QThread>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace defilade;
using namespace defilade::test;

namespace {

Document noisyMap(int side, unsigned seed)
{
    Dice dice(seed);
    return dressed(randomGround({side, side}, Land::Noisy, dice), dice);
}

/// No file can grow past `bytes` while `work` runs, which is how a full disk fails a write.
QString errorWithRoomFor(qint64 bytes, const std::function<void()>& work)
{
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{rlim_t(bytes), usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
    return errorFrom(work);
}

} // namespace

class SaveFaultTest : public QObject {
    Q_OBJECT

    QString path(const QString& name = "map.defilade") const { return m_folder->filePath(name); }
    QStringList files() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden); }

    void save(const Document& map) const
    {
        Progress progress;
        saveMapKeepingPrevious(map, path(), progress);
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void thePreviousVersionIsKeptAndIsNoMoreReadable()
    {
        save(noisyMap(20, 1));
        QCOMPARE(files(), QStringList{"map.defilade"});
        QFile::setPermissions(path(), QFile::ReadOwner | QFile::WriteOwner);
        for (const unsigned seed : {2, 3}) {
            save(noisyMap(20, seed));
            QVERIFY(openMap(previousVersionOf(path())).document == noisyMap(20, seed - 1));
            QCOMPARE(QFile::permissions(previousVersionOf(path())), QFile::permissions(path()));
        }
    }

    void aDiskThatFillsAtAnyPointLeavesBothOldFiles_data()
    {
        QTest::addColumn<int>("oldSide");
        QTest::newRow("while the map is written") << 20;
        QTest::newRow("while the previous version is copied") << 160;
    }

    void aDiskThatFillsAtAnyPointLeavesBothOldFiles()
    {
        QFETCH(int, oldSide);
        save(noisyMap(20, 1));
        save(noisyMap(oldSide, 2));
        const QByteArray old = contentsOf(path());
        const QByteArray older = contentsOf(previousVersionOf(path()));
        const Document map = noisyMap(120, 3);
        Progress progress;
        const qint64 needed = std::max(packMap(map, progress).size(), old.size());
        QList<qint64> rooms{0, 1, needed - 1};
        for (qint64 room = 1000; room < needed; room += needed / 25)
            rooms << room;
        for (const qint64 room : std::as_const(rooms)) {
            VERIFY_CONTAINS(errorWithRoomFor(room, [&] { save(map); }), "can't be written");
            QVERIFY(contentsOf(path()) == old && contentsOf(previousVersionOf(path())) == older);
            QCOMPARE(files().size(), 2);
        }
        QCOMPARE(errorWithRoomFor(needed, [&] { save(map); }), "no error");
        QVERIFY(openMap(path()).document == map);
    }

    void aSaveThatCannotStartOrFinishLeavesTheOldFile()
    {
        save(noisyMap(20, 1));
        const QByteArray old = contentsOf(path());
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveMapKeepingPrevious(noisyMap(20, 2), path(), cancelled));
        QDir().mkdir(previousVersionOf(path()));
        VERIFY_CONTAINS(errorFrom([&] { save(noisyMap(20, 2)); }), "previous version can't be kept");
        QCOMPARE(contentsOf(path()), old);
        QCOMPARE(files().size(), 1);
    }

    void aReadOnlyFolderIsNamedAsTheCause()
    {
        save(noisyMap(20, 1));
        const QByteArray old = contentsOf(path());
        const uid_t user = geteuid();
        const auto usual = QFile::permissions(m_folder->path());
        QFile::setPermissions(m_folder->path(),
                              QFile::ReadOwner | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        const bool isBound = user != 0 || seteuid(65534) == 0; // root may write anywhere
        const QString error = errorFrom([&] { save(noisyMap(20, 2)); });
        QVERIFY(seteuid(user) == 0 && QFile::setPermissions(m_folder->path(), usual));
        if (!isBound)
            QSKIP("root can't become an ordinary user here");
        VERIFY_CONTAINS(error, "can't be written");
        QCOMPARE(contentsOf(path()), old);
    }

    void aProcessKilledAtAnyMomentLeavesTheOldMapOrTheNew()
    {
        const Document map = noisyMap(700, 1);
        save(map);
        QProcess saver;
        const auto start = [&](int round) {
            saver.start(cliProgram(), {"set", path(), "title=" + QString::number(round)});
            saver.waitForStarted();
        };
        QElapsedTimer timer;
        timer.start();
        start(0);
        QVERIFY(saver.waitForFinished());
        const qint64 whole = timer.nsecsElapsed() / 1000;
        QString title = "0";
        constexpr int rounds = 24;
        for (int round = 1; round <= rounds; ++round) {
            start(round);
            QThread::usleep(whole / 2 + whole * 2 / 3 * round / rounds); // it writes last
            saver.kill();
            QVERIFY(saver.waitForFinished());
            const Document left = openMap(path()).document;
            QVERIFY(left.layers() == map.layers());
            QVERIFY(left.details().title == title || left.details().title == QString::number(round));
            title = left.details().title;
        }
    }
};

QTEST_GUILESS_MAIN(SaveFaultTest)
#include "SaveFaultTest.moc"
