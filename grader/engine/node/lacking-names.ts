/**
 * The names that Node 20, 22 or 24 has and the sandbox does not, by what has them. A test compares this with the Node
 * that runs it. It is a fixed list, so that a mark does not depend on that Node.
 */
// biome-ignore format: a table
export const LACKING: Record<string, string> = {
  modules: `async_hooks constants diagnostics_channel punycode querystring stream/web string_decoder sys tty
    util/types zlib`,
  globalThis: `AbortController AbortSignal AsyncDisposableStack Blob BroadcastChannel ByteLengthQueuingStrategy
    CloseEvent CompressionStream CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException DecompressionStream
    DisposableStack Event EventTarget FormData Headers MessageChannel MessageEvent MessagePort Navigator
    Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver PerformanceObserverEntryList
    PerformanceResourceTiming ReadableByteStreamController ReadableStream ReadableStreamBYOBReader
    ReadableStreamBYOBRequest ReadableStreamDefaultController ReadableStreamDefaultReader Request Response
    SubtleCrypto SuppressedError TextDecoderStream TextEncoderStream TransformStream TransformStreamDefaultController
    URLPattern WebAssembly WritableStream WritableStreamDefaultController WritableStreamDefaultWriter navigator`,
  console: `Console context createTask`,
  performance: `addEventListener clearMarks clearMeasures clearResourceTimings dispatchEvent eventLoopUtilization
    getEntries getEntriesByName getEntriesByType mark markResourceTiming measure nodeTiming onresourcetimingbufferfull
    removeEventListener setResourceTimingBufferSize timerify toJSON`,
  webcrypto: `subtle`,
  Intl: `DurationFormat`,
  Atomics: `pause waitAsync`,
  JSON: `isRawJSON rawJSON`,
  "process.stdout": `addListener address allowHalfOpen asIndexedPairs bufferSize bytesRead bytesWritten closed compose
    connect connecting cork destroy destroySoon destroyed drop emit errored eventNames every filter find flatMap
    forEach getMaxListeners getTypeOfService isPaused iterator listenerCount listeners localAddress localFamily
    localPort map off pause pending pipe prependListener prependOnceListener push rawListeners read readable
    readableAborted readableBuffer readableDidRead readableEncoding readableEnded readableFlowing
    readableHighWaterMark readableLength readableObjectMode readyState reduce ref remoteAddress remoteFamily
    remotePort removeAllListeners removeListener resetAndDestroy resume server setDefaultEncoding setEncoding
    setKeepAlive setMaxListeners setNoDelay setTimeout setTypeOfService some take toArray uncork unpipe unref unshift
    wrap writable writableBuffer writableCorked writableEnded writableFinished writableHighWaterMark writableLength
    writableNeedDrain writableObjectMode`,
  ReadStream: `address allowHalfOpen asIndexedPairs autoClose bufferSize bytesRead bytesWritten closed compose
    connect connecting cork destroySoon drop end errored every fd filter find flags flatMap forEach getTypeOfService
    iterator localAddress localFamily localPort map mode open pending pos push readable readableAborted readableBuffer
    readableDidRead readableEncoding readableFlowing readableHighWaterMark readableLength readableObjectMode
    readyState reduce remoteAddress remoteFamily remotePort resetAndDestroy server setDefaultEncoding setKeepAlive
    setNoDelay setTimeout setTypeOfService some start take toArray uncork unpipe unshift wrap writable writableBuffer
    writableCorked writableEnded writableFinished writableHighWaterMark writableLength writableNeedDrain
    writableObjectMode write`,
  Error: `prepareStackTrace`,
  Buffer: `copyBytesFrom`,
  "Buffer.prototype": `asciiSlice asciiWrite base64Slice base64Write base64urlSlice base64urlWrite hexSlice hexWrite
    latin1Slice latin1Write readBigUint64BE readBigUint64LE ucs2Slice ucs2Write utf8Slice utf8Write writeBigUint64BE
    writeBigUint64LE`,
  URL: `createObjectURL revokeObjectURL`,
  TextEncoder: `encodeInto`,
  assert: `Assert CallTracker partialDeepStrictEqual`,
  buffer: `Blob File INSPECT_MAX_BYTES SlowBuffer constants isAscii isUtf8 kMaxLength kStringMaxLength
    resolveObjectURL transcode`,
  crypto: `Certificate Cipher Cipheriv Decipher Decipheriv DiffieHellman DiffieHellmanGroup ECDH Hash Hmac KeyObject
    Sign Verify X509Certificate argon2 argon2Sync checkPrime checkPrimeSync constants createCipher createCipheriv
    createDecipher createDecipheriv createDiffieHellman createDiffieHellmanGroup createECDH createHmac
    createPrivateKey createPublicKey createSecretKey createSign createVerify decapsulate diffieHellman encapsulate
    fips generateKey generateKeyPair generateKeyPairSync generateKeySync generatePrime generatePrimeSync getCipherInfo
    getCiphers getCurves getDiffieHellman getFips getHashes hkdf hkdfSync pbkdf2 pbkdf2Sync privateDecrypt
    privateEncrypt prng pseudoRandomBytes publicDecrypt publicEncrypt randomFill randomFillSync randomUUIDv7 rng
    scrypt scryptSync secureHeapUsed setEngine setFips sign subtle timingSafeEqual verify`,
  events: `EventEmitterAsyncResource addAbortListener captureRejectionSymbol captureRejections errorMonitor
    getEventListeners getMaxListeners kMaxEventTargetListeners kMaxEventTargetListenersWarned setMaxListeners
    usingDomains`,
  fs: `Dir Dirent FileReadStream FileWriteStream ReadStream Stats Utf8Stream WriteStream chmod chmodSync chown
    chownSync cp cpSync fchmod fchmodSync fchown fchownSync fdatasync fdatasyncSync futimes futimesSync glob globSync
    lchmod lchmodSync lchown lchownSync link linkSync lutimes lutimesSync mkdtemp mkdtempDisposableSync mkdtempSync
    openAsBlob opendir opendirSync readlink readlinkSync readv readvSync realpath realpathSync statfs statfsSync
    symlink symlinkSync unwatchFile utimes utimesSync watch watchFile writev writevSync`,
  "fs/promises": `chmod chown cp glob lchmod lchown link lutimes mkdtemp mkdtempDisposable opendir readlink realpath
    statfs symlink utimes watch`,
  module: `Module SourceMap builtinModules constants enableCompileCache findPackageJSON findSourceMap
    flushCompileCache getCompileCacheDir getSourceMapsSupport globalPaths isBuiltin register registerHooks runMain
    setSourceMapsSupport stripTypeScriptTypes syncBuiltinESMExports wrap wrapper`,
  os: `arch availableParallelism constants cpus devNull endianness freemem getPriority hostname loadavg machine
    networkInterfaces release setPriority totalmem type uptime userInfo version`,
  path: `matchesGlob`,
  perf_hooks: `Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
    PerformanceObserverEntryList PerformanceResourceTiming constants createHistogram eventLoopUtilization
    monitorEventLoopDelay timerify`,
  process: `allowedNodeEnvironmentFlags arch argv0 assert availableMemory chdir config constrainedMemory cpuUsage
    debugPort domain emit eventNames execArgv execPath features finalization getActiveResourcesInfo getMaxListeners
    getegid geteuid getgid getgroups getuid hasUncaughtExceptionCaptureCallback initgroups listenerCount listeners
    loadEnvFile memoryUsage noProcessWarnings pid ppid prependListener prependOnceListener rawListeners reallyExit ref
    release removeAllListeners report resourceUsage setMaxListeners setSourceMapsEnabled
    setUncaughtExceptionCaptureCallback setegid seteuid setgid setgroups setuid sourceMapsEnabled threadCpuUsage title
    umask unref versions`,
  readline: `emitKeypressEvents`,
  "readline/promises": `Readline`,
  stream: `Duplex EventEmitter EventEmitterAsyncResource PassThrough Readable Stream Transform Writable
    addAbortListener addAbortSignal captureRejectionSymbol captureRejections compose defaultMaxListeners destroy
    duplexPair errorMonitor getDefaultHighWaterMark getEventListeners getMaxListeners init isDestroyed isDisturbed
    isErrored isReadable isWritable kMaxEventTargetListeners kMaxEventTargetListenersWarned listenerCount on once
    pipeline setDefaultHighWaterMark setMaxListeners usingDomains`,
  "stream/consumers": `arrayBuffer blob buffer bytes json`,
  url: `URLPattern Url domainToASCII domainToUnicode fileURLToPathBuffer format parse resolve resolveObject
    urlToHttpOptions`,
  util: `MIMEParams MIMEType aborted convertProcessSignalToExitCode debug debuglog deprecate diff getCallSite
    getCallSites getSystemErrorMap getSystemErrorMessage getSystemErrorName isArray isBoolean isBuffer isDate isError
    isFunction isNull isNullOrUndefined isNumber isObject isPrimitive isRegExp isString isSymbol isUndefined log
    parseEnv setTraceSigInt toUSVString transferableAbortController transferableAbortSignal`,
  WriteStream: `autoClose closed cork destroySoon destroyed errored fd flags flush mode open pending pipe pos
    setDefaultEncoding start uncork writable writableAborted writableBuffer writableCorked writableHighWaterMark
    writableLength writableNeedDrain writableObjectMode`,
  Stats: `blksize blocks dev gid ino mode nlink rdev uid`,
  FileHandle: `addListener chmod chown datasync emit eventNames getAsyncId getMaxListeners listenerCount listeners
    off on once prependListener prependOnceListener rawListeners readableWebStream readv removeAllListeners
    removeListener setMaxListeners utimes writev`,
  Interface: `clearLine columns completer crlfDelay escapeCodeTimeout getCursorPos history historyIndex
    historyManager historySize isCompletionEnabled isFlushing removeHistoryDuplicates setupHistoryManager tabSize`,
  timers: `active enroll unenroll`,
  "readline-sync": `getRawInput promptCL promptCLLoop promptSimShell questionEMail questionNewPassword questionPath`,
};
