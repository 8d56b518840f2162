import { canTestOnJvm, JVM_REMEDY, testOnJvm } from './lib/jvm.js';
import { fail } from './lib/run.js';

if (!canTestOnJvm()) fail(`The JVM tests need a JDK, JUnit and org.json. ${JVM_REMEDY}`);
process.exitCode = testOnJvm() ? 0 : 1;
