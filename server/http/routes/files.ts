import { exportQuery, importRequest, previewRequest } from '../../../shared/requests.ts';
import { importPreview, importProgress, newDataset, newUpload } from '../../../shared/schemas/imports.ts';
import { route } from '../route.ts';

export const fileRoutes = [
  route({
    method: 'post',
    path: '/uploads',
    access: 'admin',
    summary: 'Upload a file, to name in an import',
    body: 'file',
    result: newUpload,
    status: 201,
    handle: async ({ workbench, request }) => ({
      // If the disk fills, the request must live on for the answer to arrive.
      upload: await workbench.scratch.upload(
        request.iterator({ destroyOnReturn: false }),
        Number(request.headers['content-length']),
      ),
    }),
  }),
  route({
    method: 'get',
    path: '/uploads/:upload/progress',
    access: 'admin',
    summary: 'Say how far an upload’s import is',
    result: importProgress,
    handle: ({ workbench, params }) => ({ done: workbench.files.progressOf(params.upload) }),
  }),
  route({
    method: 'post',
    path: '/previews',
    access: 'admin',
    summary: 'Say what an import would do',
    body: previewRequest,
    result: importPreview,
    handle: ({ workbench, body }) => workbench.files.preview(body),
  }),
  route({
    method: 'post',
    path: '/datasets',
    access: 'admin',
    summary: 'Import uploads as a new dataset',
    body: importRequest,
    result: newDataset,
    status: 201,
    handle: async ({ workbench, body }) => ({ id: await workbench.files.import(body) }),
  }),
  route({
    method: 'post',
    path: '/datasets/sample',
    access: 'admin',
    summary: 'Import the synthetic sample',
    result: newDataset,
    status: 201,
    handle: async ({ workbench }) => ({ id: await workbench.files.importSample() }),
  }),
  route({
    method: 'post',
    path: '/datasets/:dataset/previews',
    access: 'admin',
    summary: 'Say what adding uploads would do',
    body: previewRequest,
    result: importPreview,
    handle: ({ workbench, params, body }) => workbench.files.preview(body, params.dataset),
  }),
  route({
    method: 'post',
    path: '/datasets/:dataset/files',
    access: 'admin',
    summary: 'Add uploads to a dataset',
    body: previewRequest,
    handle: ({ workbench, params, body }) => workbench.files.add(params.dataset, body),
  }),
  route({
    method: 'get',
    path: '/datasets/:dataset/export',
    access: 'admin',
    summary: 'Download the cleaned dataset',
    query: exportQuery,
    result: 'file',
    async handle({ workbench, params, query, response }) {
      const { fileName, scratchId } = await workbench.files.export(params.dataset, query);
      response
        .attachment(fileName)
        .set({ 'Content-Type': 'application/octet-stream', 'X-File-Name': encodeURIComponent(fileName) });
      // The data folder may itself be a dot folder, which sendFile would otherwise refuse.
      response.sendFile(
        workbench.scratch.pathOf(scratchId),
        { dotfiles: 'allow', cacheControl: false },
        () => {
          if (!response.writableEnded) response.destroy();
          void workbench.scratch.remove(scratchId);
        },
      );
    },
  }),
];
