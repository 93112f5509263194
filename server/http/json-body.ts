import { promisify } from 'node:util';
import { json, type Request, type Response } from 'express';
import { UserError } from '../../shared/errors.ts';

/** Express's reader refuses a large body only once all of it has come. This one does so as soon as it knows. */
export function jsonReader(mostBytes: number): (request: Request, response: Response) => Promise<void> {
  const read = promisify<Request, Response>(json({ limit: mostBytes }));
  return (request, response) =>
    new Promise((resolve, reject) => {
      const check = (bytes: number) => {
        if (bytes > mostBytes)
          reject(new UserError(`The body may have at most ${mostBytes} bytes.`, 'too-large'));
      };
      let received = 0;
      check(Number(request.headers['content-length']));
      read(request, response).then(resolve, reject);
      request.on('data', ({ length }: Buffer) => check((received += length)));
    });
}
